//! Watching. One task keeps a copy of each open game, and passes its moves on to those who watch it.
//!
//! A room hands over each move once, after its players have it, and never waits. Nothing that a watcher does
//! reaches the room.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use chatur_rules::Side;
use tokio::sync::{mpsc, oneshot};

use super::Hub;
use crate::limits::PAGE_SIZE;
use crate::net::{Outbox, encode};
use crate::page;
use crate::protocol::{
    Event, OpenGame, Page, PlayerId, RefusalCode, RefusalReason, RoomId, ServerFrame, WatchedAction,
    WatchedGame,
};
use crate::time::as_ms;

/// After waking this many watchers' connections, the task lets whatever else is ready go first.
const WATCHERS_AT_ONCE: usize = 16;

enum Errand {
    Show(Box<WatchedGame>, Duration),
    Act(RoomId, WatchedAction, Duration),
    Other(Box<dyn FnOnce(&mut Stands) + Send>),
}

/// The queue has no bound of its own: a connection waits for its errand, and a room sends one for each stored move.
pub(crate) struct Gallery(mpsc::UnboundedSender<Errand>);

pub(crate) struct Errands(mpsc::UnboundedReceiver<Errand>);

struct Stands {
    hub: Arc<Hub>,
    by_room: HashMap<RoomId, Stand>,
    watching: HashMap<PlayerId, RoomId>,
}

struct Stand {
    game: WatchedGame,
    /// When its clocks were read.
    read_at: Duration,
    watchers: HashMap<PlayerId, Outbox>,
}

impl Gallery {
    pub(super) fn new() -> (Gallery, Errands) {
        let (sender, errands) = mpsc::unbounded_channel();
        (Gallery(sender), Errands(errands))
    }

    pub(crate) fn show(&self, game: WatchedGame, now: Duration) {
        self.send(Errand::Show(Box::new(game), now));
    }

    pub(crate) fn act(&self, room: RoomId, acted: WatchedAction, now: Duration) {
        self.send(Errand::Act(room, acted, now));
    }

    pub(crate) fn close(&self, room: RoomId) {
        self.send(Errand::Other(Box::new(move |stands| stands.close(room))));
    }

    pub(crate) async fn list(
        &self,
        barred: HashSet<PlayerId>,
        offset: u32,
    ) -> Result<Page<OpenGame>, RefusalReason> {
        self.ask(move |stands| stands.list(&barred, offset)).await
    }

    pub(crate) async fn watch(
        &self,
        room: RoomId,
        player: PlayerId,
        barred: HashSet<PlayerId>,
        outbox: Outbox,
    ) -> Result<(), RefusalReason> {
        self.ask(move |stands| stands.watch(room, player, &barred, outbox)).await?
    }

    pub(crate) async fn unwatch(&self, player: PlayerId) -> Result<(), RefusalReason> {
        self.ask(move |stands| stands.unwatch(player)).await
    }

    async fn ask<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Stands) -> T + Send + 'static,
    ) -> Result<T, RefusalReason> {
        let (answer, answered) = oneshot::channel();
        self.send(Errand::Other(Box::new(move |stands| drop(answer.send(work(stands))))));
        answered.await.map_err(|_| RefusalCode::ShuttingDown.into())
    }

    fn send(&self, errand: Errand) {
        // This fails only once the server is stopping.
        let _ = self.0.send(errand);
    }
}

impl Errands {
    pub(crate) async fn run(mut self, hub: Arc<Hub>) {
        let mut stands = Stands { hub, by_room: HashMap::new(), watching: HashMap::new() };
        while let Some(errand) = self.0.recv().await {
            match errand {
                Errand::Show(game, at) => stands.show(*game, at).await,
                Errand::Act(room, acted, at) => stands.act(room, acted, at).await,
                Errand::Other(work) => {
                    work(&mut stands);
                    stands.hub.tally.lock().watchers = stands.watching.len() as u64;
                }
            }
        }
    }
}

impl Stands {
    async fn show(&mut self, game: WatchedGame, read_at: Duration) {
        let room = game.about.room;
        let watchers = self.by_room.remove(&room).map(|before| before.watchers).unwrap_or_default();
        let stand = Stand { game, read_at, watchers };
        self.hub.directory.note_lobby_change();
        stand.tell(|| stand.whole(self.hub.uptime.now())).await;
        self.by_room.insert(room, stand);
    }

    async fn act(&mut self, room: RoomId, acted: WatchedAction, read_at: Duration) {
        let Some(stand) = self.by_room.get_mut(&room) else { return };
        stand.game.actions.push(acted.action.clone());
        (stand.game.clocks, stand.read_at) = (acted.clocks, read_at);
        stand.tell(|| Event::WatchedAction { acted }).await;
    }

    fn close(&mut self, room: RoomId) {
        for watcher in self.by_room.remove(&room).into_iter().flat_map(|stand| stand.watchers.into_keys()) {
            self.watching.remove(&watcher);
        }
    }

    fn list(&self, barred: &HashSet<PlayerId>, offset: u32) -> Page<OpenGame> {
        let live = self.by_room.values().filter(|stand| stand.game.ending.is_none() && !stand.bars(barred));
        let strength = |game: &OpenGame| game.players.iter().map(|(_, rating)| rating.value).sum::<i32>();
        let mut order: Vec<_> =
            live.map(|stand| (-strength(&stand.game.about), stand.game.about.room)).collect();
        order.sort_unstable();
        let rooms = order.iter().skip(offset as usize).take(PAGE_SIZE as usize);
        page::new(
            rooms.map(|(_, room)| self.by_room[room].game.about.clone()).collect(),
            offset,
            order.len() as u32,
        )
    }

    fn watch(
        &mut self,
        room: RoomId,
        player: PlayerId,
        barred: &HashSet<PlayerId>,
        outbox: Outbox,
    ) -> Result<(), RefusalReason> {
        let stand = self.by_room.get_mut(&room).filter(|stand| !stand.bars(barred));
        let stand = stand.ok_or(RefusalReason::NothingToWatch)?;
        if stand.watchers.len() >= self.hub.limits.watchers_per_game as usize
            && !stand.watchers.contains_key(&player)
        {
            return Err(RefusalReason::TooManyWatchers);
        }
        outbox.event(stand.whole(self.hub.uptime.now()));
        stand.watchers.insert(player, outbox);
        if self.watching.get(&player) != Some(&room) {
            self.unwatch(player);
            self.watching.insert(player, room);
        }
        Ok(())
    }

    fn unwatch(&mut self, player: PlayerId) {
        if let Some(stand) = self.watching.remove(&player).and_then(|room| self.by_room.get_mut(&room)) {
            stand.watchers.remove(&player);
        }
    }
}

impl Stand {
    fn bars(&self, barred: &HashSet<PlayerId>) -> bool {
        self.game.about.players.iter().any(|(name, _)| barred.contains(&name.id))
    }

    fn whole(&self, now: Duration) -> Event {
        let mut game = Box::new(self.game.clone());
        if let Some(clocks) = &mut game.clocks
            && let Some(side) = clocks.running
        {
            let left = if side == Side::White { &mut clocks.white_ms } else { &mut clocks.black_ms };
            *left = left.saturating_sub(as_ms(now.saturating_sub(self.read_at)));
        }
        Event::Watched { game }
    }

    async fn tell(&self, event: impl FnOnce() -> Event) {
        if self.watchers.is_empty() {
            return;
        }
        let text = encode(&ServerFrame::from(event()));
        for (number, outbox) in (1..).zip(self.watchers.values()) {
            outbox.push([text.clone()]);
            if number % WATCHERS_AT_ONCE == 0 {
                tokio::task::yield_now().await;
            }
        }
    }
}
