from beiz.room.http import rate_limits
from beiz.room.http.rate_limits import TokenBucket, client_of


def test_a_token_bucket_runs_out_and_comes_back_up_to_its_burst(monkeypatch):
    bucket = TokenBucket(rate=1, burst=2)

    def spend_at(moment):
        monkeypatch.setattr(rate_limits.time, "monotonic", lambda: moment)
        return bucket.spend("vreni")

    moments = (0, 0, 0, 1, 1, 100, 100, 100)
    assert [spend_at(at) for at in moments] == [True, True, False, True, False, True, True, False]


def test_an_ipv6_network_is_one_client_but_mapped_ipv4_addresses_are_not():
    def client(host):
        return client_of({"client": (host, 1)})

    assert client("2001:db8::1") == client("2001:db8::2") != client("2001:db8:0:1::1")
    assert client("::ffff:10.0.0.1") == client("10.0.0.1") != client("::ffff:10.0.0.2")
