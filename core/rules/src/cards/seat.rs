//! The four seats and their two teams.

use std::fmt;
use std::ops::{Index, IndexMut, Not};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// One of the four players, by colour.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "CardsSeat")]
pub enum Seat {
    Yellow,
    Green,
    Red,
    Blue,
}

impl Seat {
    /// In turn order. `seat as usize` indexes this.
    pub const ALL: [Seat; 4] = [Seat::Yellow, Seat::Green, Seat::Red, Seat::Blue];

    #[inline]
    pub fn next(self) -> Seat {
        Seat::ALL[(self as usize + 1) % 4]
    }

    #[inline]
    pub fn partner(self) -> Seat {
        Seat::ALL[self as usize ^ 2]
    }

    #[inline]
    pub fn opponents(self) -> [Seat; 2] {
        [self.next(), self.next().partner()]
    }

    #[inline]
    pub fn team(self) -> Team {
        match self {
            Seat::Yellow | Seat::Red => Team::Light,
            Seat::Green | Seat::Blue => Team::Dark,
        }
    }

    /// `yellow`, `green`, `red` or `blue`.
    pub fn id(self) -> &'static str {
        ["yellow", "green", "red", "blue"][self as usize]
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

/// Light is yellow and red; dark is green and blue.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "CardsTeam")]
pub enum Team {
    Light,
    Dark,
}

impl Not for Team {
    type Output = Team;

    #[inline]
    fn not(self) -> Team {
        match self {
            Team::Light => Team::Dark,
            Team::Dark => Team::Light,
        }
    }
}

/// One value for each team.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[ts(rename = "CardsPerTeam")]
pub struct PerTeam<T> {
    pub light: T,
    pub dark: T,
}

impl<T> Index<Team> for PerTeam<T> {
    type Output = T;

    fn index(&self, team: Team) -> &T {
        match team {
            Team::Light => &self.light,
            Team::Dark => &self.dark,
        }
    }
}

impl<T> IndexMut<Team> for PerTeam<T> {
    fn index_mut(&mut self, team: Team) -> &mut T {
        match team {
            Team::Light => &mut self.light,
            Team::Dark => &mut self.dark,
        }
    }
}
