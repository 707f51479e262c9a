package guest

import (
	"cmp"
	"net"
	"net/netip"
	"slices"
	"strings"
)

const defaultPort = 2048

// network is the kind of network that an address is on. A friend is likelier to be on an earlier one.
type network int

const (
	localNetwork network = iota
	vpn
	publicIPv4
	anyIPv6
	thisMachine // where no friend can be: loopback, the bridges to containers, and links that are down
)

// machineAddress is an address of one of this machine's interfaces.
type machineAddress struct {
	ip     netip.Addr
	device net.Interface
}

func machineAddresses() (all []machineAddress) {
	devices, _ := net.Interfaces() // without them, loopback is still of use for a tunnel
	for _, device := range devices {
		addresses, _ := device.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				all = append(all, machineAddress{prefix.Addr(), device})
			}
		}
	}
	return all
}

// bridges start the names of the interfaces that lead only to containers and virtual machines.
var bridges = []string{"docker", "br-", "podman", "cni", "lxc", "lxd", "virbr", "vboxnet", "vmnet", "vEthernet (WSL"}

func (a machineAddress) network() network {
	isBridge := slices.ContainsFunc(bridges, func(name string) bool { return strings.HasPrefix(a.device.Name, name) })
	isTunnel := a.device.Flags&net.FlagPointToPoint != 0
	isShared := netip.MustParsePrefix("100.64.0.0/10").Contains(a.ip) // Tailscale and its kin use these
	switch {
	case isBridge || a.device.Flags&net.FlagRunning == 0 || !a.ip.IsGlobalUnicast():
		return thisMachine
	case a.ip.Is6():
		return anyIPv6
	case isShared || isTunnel && a.ip.IsPrivate():
		return vpn
	case a.ip.IsPrivate():
		return localNetwork
	}
	return publicIPv4
}

// chooseAddresses returns the addresses to listen on, and those to show, likeliest first.
//
// Unless the player has chosen, the two are the same: those on the local network and any VPN, and then loopback,
// for a tunnel. An address that the internet may reach is used only if the machine has none nearer.
func chooseAddresses(choice netip.Addr, machine []machineAddress) (bound, shown []netip.Addr) {
	loopback := netip.AddrFrom4([4]byte{127, 0, 0, 1})
	slices.SortStableFunc(machine, func(a, b machineAddress) int { return cmp.Compare(a.network(), b.network()) })
	upTo := func(furthest network) (addresses []netip.Addr) {
		for _, address := range machine {
			if address.network() <= furthest && !slices.Contains(addresses, address.ip) {
				addresses = append(addresses, address.ip)
			}
		}
		return append(addresses, loopback)
	}
	switch {
	case choice == netip.IPv4Unspecified():
		return []netip.Addr{choice}, upTo(publicIPv4)
	case choice == netip.IPv6Unspecified():
		return []netip.Addr{choice}, upTo(anyIPv6)
	case choice.IsValid():
		return []netip.Addr{choice}, []netip.Addr{choice}
	}
	furthest := vpn
	if len(machine) > 0 && machine[0].network() != thisMachine {
		furthest = max(furthest, machine[0].network())
	}
	return upTo(furthest), upTo(furthest)
}

// listen listens on every address at one port: the player's choice, or else the default or a free one.
func listen(addresses []netip.Addr, choice netip.AddrPort) ([]net.Listener, error) {
	if choice.IsValid() {
		return listenAt(addresses, choice.Port())
	}
	if listeners, err := listenAt(addresses, defaultPort); err == nil {
		return listeners, nil
	}
	return listenAt(addresses, 0)
}

// listenAt takes port 0 for any that is free.
func listenAt(addresses []netip.Addr, port uint16) (listeners []net.Listener, err error) {
	for _, address := range addresses {
		protocol := "tcp"
		if address.Is4() {
			protocol = "tcp4" // or 0.0.0.0 would take in IPv6 as well
		}
		listener, err := net.Listen(protocol, netip.AddrPortFrom(address, port).String())
		if err != nil {
			closeAll(listeners)
			return nil, err
		}
		listeners = append(listeners, listener)
		port = portOf(listener)
	}
	return listeners, nil
}

func portOf(listener net.Listener) uint16 { return listener.Addr().(*net.TCPAddr).AddrPort().Port() }

func closeAll(listeners []net.Listener) {
	for _, listener := range listeners {
		_ = listener.Close() // it fails only if it is closed already
	}
}
