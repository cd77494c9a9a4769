"""The addresses at which a phone may find this computer."""

from ipaddress import IPv4Address

from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface

ANY = "0.0.0.0"
_Flag, _Kind = QNetworkInterface.InterfaceFlag, QNetworkInterface.InterfaceType


def own_addresses() -> list[str]:
    """Asked of the system, so no packet is sent. The likeliest to be the home network comes first."""
    ranked = []
    for interface in QNetworkInterface.allInterfaces():
        if interface.flags() & _Flag.IsUp and interface.flags() & _Flag.IsRunning:
            for entry in interface.addressEntries():
                if entry.ip().protocol() is QAbstractSocket.NetworkLayerProtocol.IPv4Protocol:
                    address = IPv4Address(entry.ip().toString())
                    unlikely = address.is_loopback, address.is_link_local, not address.is_private
                    # Containers and virtual machines mostly keep off 192.168.
                    ranked.append(
                        (unlikely, interface.type() is not _Kind.Wifi, address.packed[0] != 192, str(address))
                    )
    return [address for *_, address in sorted(ranked)] or ["127.0.0.1"]
