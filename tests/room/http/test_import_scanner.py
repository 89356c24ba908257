from beiz.room.http.import_scanner import reachable_files

CLIENT = {
    "page/main.js": (
        '/** @import { T } from "./types.js" */\n'
        'import {\n  a,\n} from "../a.js";\n'
        "import(`../games/${game}/view.js`);\n"
        'link("./look.css", "missing.css");\n'
    ),
    "a.js": 'import "./page/main.js";\nexport * from "./b.js";',
    "b.js": "",
    "page/types.js": "",
    "page/look.css": "body { background: url(felt.png) }",
    "page/felt.png": "",
    "games/one/view.js": "",
    "games/two/view.js": "",
}


def test_static_imports_are_told_from_other_references_and_types_count_as_neither(tmp_path):
    for name, text in CLIENT.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    start = ["page/main.js"]
    assert reachable_files(tmp_path, start, static_only=True) == [*start, "a.js", "b.js"]
    assert sorted(reachable_files(tmp_path, start)) == sorted(CLIENT.keys() - {"page/types.js"})
