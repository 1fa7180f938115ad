"""What axe-core finds wrong with a page."""

from axe_playwright_python.sync_playwright import Axe

# Preloading fetches the imported style sheets, which the page's own policy forbids.
_OPTIONS = {"resultTypes": ["violations"], "preload": False}


def serious_violations(page):
    """One line for each element with a serious or critical fault, as the page stands now."""
    return [
        f"{violation['id']} at {node['target']}: {node['failureSummary']}"
        for violation in Axe().run(page, options=_OPTIONS).response["violations"]
        for node in violation["nodes"]
        if node["impact"] in ("serious", "critical")
    ]
