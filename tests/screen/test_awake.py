"""The wake lock, against a fake that refuses as Safari does."""

from pathlib import Path

import pytest

import voice_host._screen

SCRIPT = Path(voice_host._screen.__file__).with_name("web") / "awake.js"
SAFARI = """() => {
  window.held = 0;
  let allowed = false;
  const request = async () => {
    allowed ||= Boolean(window.event?.isTrusted);
    if (!allowed) throw new DOMException("", "NotAllowedError");
    held += 1;
    return { release: () => (held -= 1) };
  };
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
}"""


@pytest.mark.parametrize(
    "steps",
    [
        [("play", 0), ("touch", 1), ("touch", 1), ("pause", 0), ("play", 1)],
        [("touch", 0), ("play", 1), ("pause", 0)],
    ],
)
def test_one_touch_at_any_time_keeps_the_screen_awake_during_play(chromium, steps):
    with chromium.new_context() as context:
        page = context.new_page()
        page.evaluate(SAFARI)
        page.add_script_tag(content=SCRIPT.read_text(encoding="utf-8").replace("export ", ""))
        for step, locks in steps:
            if step == "touch":
                page.mouse.click(5, 5)
            else:
                page.evaluate("(awake) => keepAwake(awake)", step == "play")
            assert page.evaluate("held") == locks
