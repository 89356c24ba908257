import pytest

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


@pytest.mark.parametrize(
    ("other", "wifi"),
    [
        ("VirtualBox Host-Only Ethernet Adapter", "Intel(R) Wi-Fi 6 AX201 160MHz"),
        ("Hyper-V Virtual Ethernet Adapter #2", "Intel(R) Centrino(R) Advanced-N 6235"),
        ("VMware Virtual Ethernet Adapter for VMnet8", "Qualcomm Atheros QCA9377"),
        ("Microsoft Wi-Fi Direct Virtual Adapter", "Realtek 8822CE Wireless LAN 802.11ac"),
        ("TAP-Windows Adapter V9", "Qualcomm Atheros QCA9377"),
        ("WireGuard Tunnel", "Qualcomm Atheros QCA9377"),
        ("Realtek USB GbE Family Controller", "Intel(R) Wireless-AC 9560"),
        ("bridge100", "en0"),
        ("vmenet0", "en0"),
    ],
)
def test_on_windows_and_macos_the_wifi_comes_first(other, wifi):
    assert likeliest_first([(other, "192.168.56.1"), (wifi, "10.0.0.7")])[0] == "10.0.0.7"
