//! What `serve` prints as it starts: its address, and a QR code if phones can reach it.

use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

use crate::wording::Messages;

/// White on black whatever the terminal's theme. The stream drops these where colour is off.
const QR_COLOURS: [&str; 2] = ["\x1b[97;40m", "\x1b[0m"];

/// Standard output gets the URL alone, for scripts.
pub(super) fn print(address: SocketAddr, messages: Messages) -> io::Result<()> {
    let own = match address.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
        ip => ip,
    };
    let url = |ip| format!("http://{}/", SocketAddr::new(ip, address.port()));
    writeln!(io::stdout(), "{}", url(own))?;

    let mut notes = anstream::stderr();
    writeln!(notes, "{}", messages.text("serve-started"))?;
    if address.ip().is_loopback() {
        return writeln!(notes, "{}", messages.text("serve-loopback"));
    }
    let addresses = if address.ip().is_unspecified() { network_addresses(address.ip()) } else { vec![own] };
    let urls: Vec<_> = addresses.into_iter().map(url).collect();
    let Some(first) = urls.first() else { return writeln!(notes, "{}", messages.text("serve-no-network")) };
    writeln!(notes, "{}", messages.say("serve-phone", &[("urls", messages.or(&urls).into())]))?;
    for line in qr_code(first).lines() {
        writeln!(notes, "{}{line}{}", QR_COLOURS[0], QR_COLOURS[1])?;
    }
    writeln!(notes, "{}", messages.text("serve-open-to-all"))
}

/// This machine's addresses that the listener answers on, the likeliest for a phone first.
fn network_addresses(listening: IpAddr) -> Vec<IpAddr> {
    let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    interfaces.retain(|it| !it.is_loopback() && !it.is_link_local() && (it.ip().is_ipv4() || listening.is_ipv6()));
    interfaces.sort_by_key(|it| (!it.is_oper_up(), unlikeliness(it.ip())));
    interfaces.iter().map(|it| it.ip()).collect()
}

/// Home networks use 192.168/16 or 10/8; 172.16/12 is mostly containers.
fn unlikeliness(ip: IpAddr) -> u8 {
    match ip {
        IpAddr::V4(ip) => match ip.octets() {
            [192, 168, ..] => 0,
            [10, ..] => 1,
            _ => 2,
        },
        IpAddr::V6(_) => 3,
    }
}

/// Light modules are drawn and dark ones left blank, as on a dark terminal.
fn qr_code(url: &str) -> String {
    let draw = |code: QrCode| code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    QrCode::new(url).map(draw).unwrap_or_default()
}
