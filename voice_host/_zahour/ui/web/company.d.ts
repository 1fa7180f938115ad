// What the scripts of the host as company read from the view and the set-up's draft.

interface CompanyRecord {
  games: number;
  wins: number;
  best_score: number;
  fastest: number | null;
}

interface CompanyTable {
  players: { name: string; colour: string; away: boolean }[];
  clue: { text: string } | null;
  company: {
    standings: {
      series: { games: number; wins: Record<string, number> };
      records: Record<string, CompanyRecord>;
    };
    remark: string | null;
    honours: Record<string, string> | null;
  } | null;
}

interface DraftPlayer {
  name: string;
  words: number;
  seconds: number;
  team: boolean;
  child: boolean;
  computer: string | null;
}

interface CompanyDraft {
  players: DraftPlayer[];
  board: string | null;
  own: boolean;
}
