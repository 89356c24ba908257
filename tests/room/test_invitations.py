from beiz.room.invitations import likeliest_first


def test_the_home_network_is_offered_before_virtual_ones_and_loopback_never():
    adapters = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("eth0", "10.0.0.7"),
        ("eth1", "169.254.3.3"),
        ("wlan0", "192.168.1.20"),
    ]
    assert likeliest_first(adapters) == ["192.168.1.20", "10.0.0.7", "172.17.0.1"]
