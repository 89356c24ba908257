from fixtures.web.slate_page import in_node

LABELS = {
    "Vreni, Marius, Marion": "Vreni, Marius, Marion",
    "Hans Meier, Hans Moser, Hans": "H. Meier, H. Moser, Hans",
    "Hans Müller, Hans Münger": "Müller, Münger",
    "Annemarie, Annemarlies": "A…rie, A…rlies",
    "Die Füchse, Die Hasen, Die Füchse": "D. Füchse, D. Hasen, D. Füchse",
    "Hans Meier, Hans Moser, Heinz Meier, Heinz Kunz": (
        "1 Hans Meier, H. Moser, 3 Heinz Meier, H. Kunz"
    ),
}


def test_names_that_begin_alike_differ_within_their_first_letters():
    function = "(names) => labels.columnLabels(names.split(', ')).join(', ')"
    found = in_node({"labels": "slate/model/labels.js"}, function, list(LABELS))
    assert found == list(LABELS.values())
