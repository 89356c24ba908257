"""Helping a friend's phone find the table: this computer's address, and QR codes."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address

import ifaddr
import segno

LONGEST_QR_TEXT = 500  # beyond it, a phone cannot read the code off a screen
# Linux and macOS give an adapter a short name, and Windows describes it in words.
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|lxcbr|lxdbr|vmnet|vmenet|vnic|vbox|feth|u?tun|tap|wg|zt|ppp)"
    r"|virtual|hyper-v|vmware|vpn|tunnel|tailscale|zerotier|hamachi|loopback|bluetooth",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|wi-?fi|wlan|wireless|802\.11", re.IGNORECASE)


def qr_image(text: str) -> str:
    """An SVG as a data URI."""
    return segno.make_qr(text, error="m").svg_data_uri(light="#fff", omitsize=True)


def lan_addresses() -> list[str]:
    """This computer's addresses, the likeliest for a home network first."""
    return likeliest_first(
        (adapter.nice_name, address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str)
    )


def likeliest_first(adapters: Iterable[tuple[str, str]]) -> list[str]:
    """The reachable ones among pairs of an adapter's name and an IPv4 address."""
    ranked = sorted(
        (
            bool(_VIRTUAL.search(name)),
            not _WIRELESS.search(name),  # phones are on the Wi-Fi
            not address.startswith("192.168."),
            address,
        )
        for name, address in adapters
        if not (IPv4Address(address).is_loopback or IPv4Address(address).is_link_local)
    )
    return [address for *_, address in ranked]
