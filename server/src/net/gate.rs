//! Counting connections, in all and from each address.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::Arc;

use parking_lot::Mutex;

use crate::protocol::{RefusalCode, RefusalReason};

/// An address as the limits count it. One IPv6 subscriber has a whole /64 to choose from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Origin(IpAddr);

impl Origin {
    pub(super) fn of(address: IpAddr) -> Origin {
        Origin(match address.to_canonical() {
            IpAddr::V6(v6) => Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into(),
            v4 => v4,
        })
    }
}

pub(super) struct Gate {
    most: u32,
    most_per_origin: u32,
    inside: Mutex<Inside>,
}

#[derive(Default)]
struct Inside {
    total: u32,
    by_origin: HashMap<Origin, u32>,
}

/// One connection's place, which is given up on drop.
pub(super) struct Pass {
    gate: Arc<Gate>,
    origin: Origin,
}

impl Gate {
    pub(super) fn new(most: u32, most_per_origin: u32) -> Arc<Gate> {
        Arc::new(Gate { most, most_per_origin, inside: Mutex::default() })
    }

    pub(super) fn enter(self: &Arc<Gate>, origin: Origin) -> Result<Pass, RefusalReason> {
        let mut inside = self.inside.lock();
        if inside.total >= self.most {
            return Err(RefusalCode::ServerFull.into());
        }
        if inside.by_origin.get(&origin).is_some_and(|&count| count >= self.most_per_origin) {
            return Err(RefusalReason::TooManyConnections);
        }
        inside.total += 1;
        *inside.by_origin.entry(origin).or_default() += 1;
        Ok(Pass { gate: self.clone(), origin })
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let mut inside = self.gate.inside.lock();
        inside.total -= 1;
        if let Some(count) = inside.by_origin.remove(&self.origin).filter(|&count| count > 1) {
            inside.by_origin.insert(self.origin, count - 1);
        }
    }
}
