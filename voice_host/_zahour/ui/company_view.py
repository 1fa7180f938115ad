"""What the host adds to the table as company."""

from voice_host._host.view import Part
from voice_host._store.records import Standings


class CompanyView(Part, frozen=True):
    standings: Standings
    remark: str | None = None
    explanation: str | None = None
    honours: dict[str, str] | None = None
