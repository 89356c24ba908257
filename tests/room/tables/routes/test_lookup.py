from fixtures.room.table_client import Table, http


def test_a_short_code_leads_to_its_table_however_it_is_typed(server):
    table = Table(server)
    typed = f"{table.code[:3]} {table.code[3:]}".lower()
    assert http.get(f"{server.url}/j/{typed}").headers["location"] == f"/t/{table.id}"
    assert http.get(f"{server.url}/j/a%0d%0ab").headers["location"] == "/?unknown=a%0D%0Ab"


def test_summaries_tell_a_browser_where_it_sits_and_whose_turn_it_is(server):
    running, waiting = Table(server, people=range(4)), Table(server, "coiffeur")
    tickets = [{"id": running.id, "token": running.tokens[2]}, {"id": "gone"}, {"id": waiting.id}]
    first, second = http.post(f"{server.url}/api/summaries", json={"tables": tickets}).json()[
        "tables"
    ]
    assert (first["seat"], first["to_act"]) == (2, running.state()["to_act"])
    assert (second["game"], second["seat"], second["started"]) == ("coiffeur", None, False)
