from tests.screen.accessibility import serious_violations


def test_axe_reports_a_nameless_button_and_passes_a_named_one(chromium):
    with chromium.new_context() as context:
        page = context.new_page()
        page.set_content('<html lang="cs"><title>Hra</title><button></button></html>')
        assert [line.split()[0] for line in serious_violations(page)] == ["button-name"]
        page.locator("button").evaluate("(button) => button.append('Hrát')")
        assert serious_violations(page) == []
