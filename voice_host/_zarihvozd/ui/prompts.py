"""What a person on turn is asked, and the tips that guide her first turn."""

from voice_host._host.lines import Lines
from voice_host._host.phrasing import points_text
from voice_host._host.view import Button, Prompt
from voice_host._words.czech import joined
from voice_host._zarihvozd.rules.draft import Draft
from voice_host._zarihvozd.rules.moves import Lure, MoveCat, Plant
from voice_host._zarihvozd.rules.placing import any_shape_fits, playable_slots
from voice_host._zarihvozd.rules.state import Phase, State
from voice_host._zarihvozd.ui.view import Tip


def prompt_view(draft: Draft, lines: Lines) -> Prompt:
    state = draft.state
    line, buttons = _question(draft)
    shapes = joined([state.setup.shapes[shape].name for shape in draft.open_shapes()], "nebo")
    options = [Button(label, action) for action, label in buttons.items()]
    return Prompt(lines(line, name=state.player.name, shapes=shapes), options)


def _question(draft: Draft) -> tuple[str, dict[str, str]]:
    """Whatever a refusal may advise has its button."""
    state, move = draft.state, draft.move
    cancel, confirm, trees = {"cancel": "Zruš"}, {"confirm": "Potvrď"}, {"trees": "Stromy"}
    cat = {"cat": "Kočka"} if state.cat_ready and not draft.by_cat else {}
    if state.phase is Phase.CATS:
        return "ask_cat", {"stay": "Zůstává"} | (confirm if isinstance(move, MoveCat) else {})
    if isinstance(move, Lure):
        arrange = {"turn": "Otoč", "flip": "Převrať", "other": "Jinak"}
        return "ask_place", cancel | cat | arrange | confirm
    if isinstance(move, Plant):
        line = "ask_trees" if draft.open_cells().difference(move.trees) else "ask_confirm_trees"
        return line, cancel | cat | (confirm if move.trees else {})
    refill = {"refill": "Nové bludičky"} if state.may_refill or draft.by_cat else {}
    if draft.slots and draft.by_cat:
        return "ask_any_shape", cancel | refill
    if draft.slots:
        return "ask_shape" if draft.open_shapes() else "ask_cat_shape", cancel | cat
    buttons = (cancel if draft.by_cat else {}) | trees | cat | refill
    if playable_slots(state):
        return "ask_wisp_by_cat" if draft.by_cat else "ask_wisp", buttons
    if (cat or refill) and any_shape_fits(state):
        return "ask_trees_or_refill" if refill else "ask_trees_or_cat", buttons
    return "ask_only_trees", buttons


def is_first_of_its_kind(state: State) -> bool:
    """The player has laid nothing yet, or is to move her cat for the first time."""
    return state.round == 1 and (len(state.forest.tiles) == 1 or state.phase is Phase.CATS)


def tip(draft: Draft, lines: Lines) -> Tip:
    state, move = draft.state, draft.move
    if state.phase is Phase.CATS:
        return Tip("Konec kola", lines("tip_cat"))
    if isinstance(move, Plant):
        return Tip("Stromový tah", lines("tip_trees"))
    if move:
        gain = state.score_of(draft.forest).points - state.score_of(state.forest).points
        return Tip("3. krok: místo", lines("tip_place", gain=points_text(gain)))
    if draft.slots:
        wish = state.setup.wish(state.pond[draft.slots[0]])
        line = "tip_any_shape" if draft.by_cat else "tip_shape"
        return Tip("2. krok: tvar", lines(line, card=wish.name))
    if draft.by_cat:
        return Tip("Kočka pomáhá", lines("tip_cat_helps"))
    cat = "cat_is_tree" if state.setup.cat_is_tree else "cat_is_no_tree"
    return Tip("1. krok: bludička", lines("tip_wisp", cat=lines(cat)))
