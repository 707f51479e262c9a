package guest

import (
	"fmt"
	"net"
	"net/netip"
	"strings"
	"testing"
)

// fakeMachine reads interfaces in the form "eth0=192.168.1.5".
func fakeMachine(interfaces string) (machine []machineAddress) {
	for field := range strings.FieldsSeq(interfaces) {
		name, ip, _ := strings.Cut(field, "=")
		flags := map[string]net.Flags{"down": net.FlagUp, "wg0": net.FlagRunning | net.FlagPointToPoint}
		device := net.Interface{Name: name, Flags: net.FlagRunning}
		if special, ok := flags[name]; ok {
			device.Flags = special
		}
		machine = append(machine, machineAddress{netip.MustParseAddr(ip), device})
	}
	return machine
}

func TestTheChoiceOfAddresses(t *testing.T) {
	const laptop = "lo=127.0.0.1 lo=::1 docker0=172.17.0.1 wg0=10.8.0.2 down=10.0.0.9 " +
		"wlan0=2001:db8::5 wlan0=fe80::1 wlan0=192.168.1.5"
	cases := []struct{ name, machine, choice, bound, shown string }{
		{name: "laptop", machine: laptop, shown: "[192.168.1.5 10.8.0.2 127.0.0.1]"},
		{name: "offline", machine: "lo=127.0.0.1 eth0=169.254.3.4 virbr0=192.168.122.1", shown: "[127.0.0.1]"},
		{name: "no list of interfaces", shown: "[127.0.0.1]"},
		{name: "public and a VPN", machine: "eth0=203.0.113.7 ts0=100.99.1.2", shown: "[100.99.1.2 127.0.0.1]"},
		{name: "only public", machine: "docker0=172.17.0.1 eth0=203.0.113.7", shown: "[203.0.113.7 127.0.0.1]"},
		{name: "only IPv6", machine: "eth0=fe80::1 eth0=2001:db8::5", shown: "[2001:db8::5 127.0.0.1]"},
		{name: "one address twice", machine: "eth0=10.0.0.2 eth1=10.0.0.2", shown: "[10.0.0.2 127.0.0.1]"},
		{name: "chosen", machine: laptop, choice: "10.8.0.2", shown: "[10.8.0.2]"},
		{"all of IPv4", laptop, "0.0.0.0", "[0.0.0.0]", "[192.168.1.5 10.8.0.2 127.0.0.1]"},
		{"all", laptop, "::", "[::]", "[192.168.1.5 10.8.0.2 2001:db8::5 127.0.0.1]"},
	}
	for _, c := range cases {
		choice, _ := netip.ParseAddr(c.choice) // none is the zero value
		if c.bound == "" {
			c.bound = c.shown
		}
		bound, shown := chooseAddresses(choice, fakeMachine(c.machine))
		if fmt.Sprint(bound) != c.bound || fmt.Sprint(shown) != c.shown {
			t.Errorf("%s: it listens on %v and shows %v", c.name, bound, shown)
		}
	}
}

func TestATakenPortGivesWayToAFreeOneUnlessItWasChosen(t *testing.T) {
	loopback := []netip.Addr{anyLoopbackPort.Addr()}
	first, err := listen(loopback, netip.AddrPort{}) // it takes the default port, unless something else has
	check(t, err)
	defer closeAll(first)
	second, err := listen(loopback, netip.AddrPort{})
	check(t, err)
	defer closeAll(second)
	if portOf(second[0]) == defaultPort {
		t.Error("two invitations have the default port")
	}
	taken := netip.AddrPortFrom(loopback[0], portOf(second[0]))
	_, err = listen(loopback, taken)
	if err == nil || !strings.Contains(err.Error(), taken.String()) {
		t.Errorf("got %v", err)
	}
}
