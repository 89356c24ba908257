import pytest

SET_UP = """async () => {
  Object.assign(window, ...await Promise.all(
    ["dom", "patch", "ui/controls"].map((name) => import(`/base/${name}.js`))));
  window.heard = [];
  window.draw = (state) => patch(document.body, view(state));
}"""


@pytest.fixture
def show(page, serve_folder):
    """Takes a view's source and its first state, and gives the function that draws the next."""
    page.goto(f"{serve_folder()}/base/")
    page.evaluate(SET_UP)

    def draw(state):
        page.evaluate("(state) => draw(state)", state)

    def start(view, state=None):
        page.evaluate(f"() => {{ document.body.replaceChildren(); window.view = {view}; }}")
        draw(state)
        return draw

    return start


def test_every_handler_is_renewed_added_or_removed(page, show):
    view = """([name, events]) => h("input", Object.fromEntries(
      events.map((type) => [`on${type}`, () => heard.push(`${name} ${type}`)])))"""
    draw = show(view, ["old", ["input", "click"]])
    draw(["new", ["input", "keydown"]])
    page.click("input")
    page.keyboard.press("a")
    assert page.evaluate("heard") == ["new keydown", "new input"]


def test_attributes_and_styles_follow_the_view(page, show):
    draw = show("(attributes) => h('p', attributes)", {"title": "a", "style": {"--x": 1}})
    draw({"lang": "de", "style": {"--y": 2}})
    assert page.inner_html("body") == '<p style="--y: 2;" lang="de"></p>'


def test_typed_text_and_focus_stay_until_the_view_gives_another_value(page, show):
    view = """([note, value]) =>
      [note && field(note, h("b")), field("Name", h("input", {value}))]"""
    draw = show(view, [None, "A"])
    page.press("input", "End")
    page.keyboard.type("nn")
    draw(["A new line above", "A"])
    page.keyboard.type("a")
    assert page.input_value("input") == "Anna"
    draw([None, "Beat"])
    assert page.input_value("input") == "Beat"


def test_a_change_that_the_state_did_not_take_is_undone(page, show):
    view = """() => [
      toggle("Aids", false, () => {}),
      select("Pace", [[1, "Steady"], [2, "Brisk"]], 1, () => {}),
      segments("Pack", [["a", "Swiss"], ["b", "French"]], "a", () => {}),
      numberBox("Factor", 3, [1, 9], () => {}),
    ]"""
    draw = show(view)
    page.get_by_label("Aids").check()
    page.get_by_label("Pace").select_option("2")
    page.get_by_label("Factor").fill("7")
    page.get_by_label("French").check()
    draw(None)
    assert not page.get_by_label("Aids").is_checked()
    assert page.get_by_label("Pace").input_value() == "1"
    assert page.get_by_label("Swiss").is_checked()
    assert page.get_by_label("Factor").input_value() == "3"


def test_a_list_with_new_options_reports_the_new_value(page, show):
    view = """(values) =>
      select("Seat", values.map((v) => [v, v]), values.at(-1), (v) => heard.push(v))"""
    draw = show(view, ["a", "b"])
    draw(["c", "d", "e"])
    assert page.input_value("select") == "e"
    page.select_option("select", "d")
    assert page.evaluate("heard") == ["d"]


def test_scroll_animation_and_open_details_stay(page, show):
    view = """(text) => h("details", null, h("summary", null, text),
      h("div", {style: {height: "50px", overflow: "auto"}}, h("p", {style: {height: "500px"}})))"""
    draw = show(view, "before")
    page.click("summary")
    page.eval_on_selector("div", "(box) => { box.scrollTop = 99; box.animate([], 1e9); }")
    draw("after")
    kept = "(box) => [box.parentNode.open, box.scrollTop, box.getAnimations().length]"
    assert page.eval_on_selector("div", kept) == [True, 99, 1]
    assert page.inner_text("summary") == "after"


def test_the_focus_follows_a_key_to_another_place(page, show):
    view = (
        """(lists) => lists.map((names) => h("p", null, names.map((n) => button(n, () => {}))))"""
    )
    draw = show(view, [["a", "b"], []])
    page.focus("[data-key=b]")
    for lists in ([["b", "a"], []], [["a"], ["b"]]):
        draw(lists)
        assert page.evaluate("document.activeElement.dataset.key") == "b"


def test_a_button_stays_busy_through_a_redraw(page, show):
    draw = show("() => button('Deal', () => new Promise(() => heard.push('deal')))")
    for _ in range(2):
        draw(None)
        page.dispatch_event("button", "click")
    assert page.evaluate("heard") == ["deal"]


def test_content_that_is_drawn_once_is_built_again_only_for_a_new_key(page, show):
    draw = show("(key) => drawnOnce(h('p', {'data-key': key}), () => heard.push(key))", "a")
    draw("a")
    assert page.inner_text("p") == "1"
    draw("b")
    assert page.evaluate("heard") == ["a", "b"]
