"""One room as the protocol shows it: commands go in, and each saved change comes out as events."""

from collections.abc import Callable
from uuid import uuid4

from rumpus.core.codec import Json, encode
from rumpus.core.errors import IllegalMove
from rumpus.games.stone_age import StoneAge
from rumpus.games.stone_age.board import Place, Rules
from rumpus.games.stone_age.events import Rolled
from rumpus.rooms import commands
from rumpus.rooms.messages import Message
from rumpus.rooms.room import Room
from rumpus.rooms.state import Guest, RoomState
from rumpus.rooms.views import Snapshot
from rumpus.server.host import Host
from rumpus.server.stone_age_compat import shapes
from rumpus.server.stone_age_compat.actions import move_for
from rumpus.server.stone_age_compat.clients import Client, Clients
from rumpus.server.stone_age_compat.payloads import Action, ResolveAction, SendChat
from rumpus.server.stone_age_compat.scene import Scene
from rumpus.server.stone_age_compat.users import User
from rumpus.server.watcher import Watcher
from rumpus.server.wire import encoded_once
from rumpus.store.stone_age import Charter

LONGEST_CHAT = 100


class _Ear(Watcher):
    """Keeps a person present in the room, and hears of each change once it is saved."""

    def __init__(self, person: str, hear: Callable[[Room], None]) -> None:
        super().__init__(person)
        self._hear = hear

    def show(self, snapshot: Snapshot, reply_to: str | None = None) -> None:
        self._hear(snapshot.room)

    def send(self, message: Message) -> None:
        """The web app's messages have no place in this protocol."""


class Table:
    def __init__(
        self,
        charter: Charter,
        state: RoomState,
        host: Host,
        clients: Clients,
        on_game_over: Callable[["Table"], None],
    ) -> None:
        self.id, self.charter = charter.code, charter
        self.scene: Scene | None = None
        """None before the start, and after a restart until one of the players is back."""
        self._state, self._host, self._clients = state, host, clients
        self._on_game_over = on_game_over
        self._acting_host = state.host
        self._ears: dict[str, _Ear] = {}
        self._pictures: dict[str, str | None] = {}
        self._selected: dict[str, tuple[int, Place]] = {}

    @property
    def members(self) -> list[str]:
        """In order of joining, less those who have left. The first is the host."""
        return [person.id for person in self._state.people]

    @property
    def started(self) -> bool:
        return self._state.table is not None

    @property
    def finished(self) -> bool:
        return self.scene is not None and not self.scene.waiting_on

    # Commands

    async def attend(self, user: User) -> None:
        self._pictures[user.id] = user.picture
        if user.id not in self._ears:
            ear = _Ear(user.id, self._hear)
            await self._host.live_room(self.id).watch(ear)
            self._ears[user.id] = ear

    async def step_away(self, user_id: str) -> None:
        if ear := self._ears.pop(user_id, None):
            await self._host.live_room(self.id).unwatch(ear)

    async def join(self, user: User) -> None:
        await self._command(user, commands.Join(id=_new_id()))

    async def leave(self, user_id: str) -> None:
        leaver, was_host = self._guest(user_id), self.members[0] == user_id
        await self._command(leaver, commands.Leave(id=_new_id()))
        await self.step_away(user_id)
        self.update_room()
        if self.started and not self.finished:
            self._tell_of_stand_in(leaver, was_host)

    async def start(self, rules: Rules) -> None:
        await self._preside(
            commands.Start(id=_new_id(), game=StoneAge.id, options={"rules": rules})
        )

    async def clear(self) -> None:
        """End a game that is still being played, with no result."""
        for user_id in list(self._ears):
            await self.step_away(user_id)
        if self.scene and not self.finished:
            await self._preside(commands.End(id=_new_id()))

    async def chat(self, user: User, chat: SendChat) -> None:
        text, name = chat.message[:LONGEST_CHAT], self._guest(user.id).name
        await self._command(user, commands.Say(id=_new_id(), text=text))
        line = shapes.present(playerId=user.id, playerName=name, message=text, emote=chat.emote)
        self.tell("chat", line)

    async def act(self, user: User, action: Action) -> None:
        scene = self.scene
        if scene is None or (seat := scene.seat_of(user.id)) is None:
            raise IllegalMove("No active game")
        in_round, selected = self._selected.get(user.id, (0, None))
        move = move_for(action, scene, seat, selected if in_round == scene.view.round else None)
        if move is None:
            self._announce(scene, scene)
        else:
            await self._command(user, commands.Play(id=_new_id(), move=encode(move)))
        if isinstance(action, ResolveAction):
            self._selected[user.id] = (scene.view.round, action.location)

    async def _preside(self, command: commands.Command) -> None:
        """The room passes its host's powers over someone absent, which the protocol does not."""
        await self._command(self._guest(self._acting_host), command)

    async def _command(self, guest: Guest, command: commands.Command) -> None:
        await self._host.live_room(self.id).command(guest, command, _Ear(guest.id, self._hear))

    def _guest(self, user_id: str | None) -> Guest:
        for person in self._state.people:
            if person.id == user_id:
                return Guest(person.id, person.name)
        raise IllegalMove("Not in a room")

    # Events

    def tell(self, event: str, payload: Json) -> None:
        self._clients.send(self.members, event, payload)

    def update_room(self) -> None:
        for member in self.members:
            self._clients.send([member], "roomUpdate", self.room(member))

    def welcome_back(self, client: Client) -> None:
        if self.started:
            client.send("gameState", encoded_once(self.game_state(client.user.id)))
        else:
            self.update_room()
        self.tell("playerReconnected", {"playerId": client.user.id})

    def room(self, viewer: str | None = None) -> Json:
        charter, host = self.charter, self.members[0]
        players = [
            {"id": each.id, "name": each.name, "connected": each.id in self._ears}
            | shapes.present(picture=self._pictures.get(each.id))
            for each in (self.scene.players if self.scene else self._state.people)
        ]
        return {
            "id": self.id,
            "name": self._state.name,
            "hostId": host,
            "players": players,
            "status": "finished" if self.finished else "playing" if self.started else "waiting",
            "maxPlayers": charter.most_players,
            "createdAt": shapes.iso_time(charter.created_at),
            "gameState": self.game_state(viewer),
            "isPrivate": charter.passcode is not None,
        } | shapes.present(passcode=charter.passcode if viewer == host else None)

    def game_state(self, viewer: str | None = None) -> Json:
        if (scene := self.scene) is None:
            return None
        return shapes.game_state(scene, self._ears, scene.seat_of(viewer) if viewer else None)

    def _hear(self, room: Room) -> None:
        """Called with the room locked, and all that it holds saved."""
        was_started, before = self.started, self.scene
        self._state, self._acting_host = room.state, room.company(self._host.now()).host
        match, table = room.match, room.state.table
        if not (match and table) or (before and before.log_length == len(match.log)):
            return
        self.scene = Scene.of(self.id, table.chairs, match)
        if before:
            self._announce(before, self.scene)
        elif not was_started:
            self._show(self.scene)
            self._tell_phase(self.scene)

    def _announce(self, before: Scene, scene: Scene) -> None:
        self._show(scene)
        for happened in scene.recent:
            if happened.position >= before.log_length and type(roll := happened.event) is Rolled:
                player = scene.players[roll.seat].id
                dice = {"playerId": player, "dice": roll.dice, "location": roll.place}
                self.tell("diceResult", dice)
        if shapes.PHASES[scene.view.phase] != shapes.PHASES[before.view.phase]:
            self._tell_phase(scene)
        self.tell("turnChange", {"playerId": scene.players[scene.current].id})
        if scores := shapes.final_scores(scene):
            self.tell("gameOver", {"finalScores": scores})
            self._on_game_over(self)

    def _show(self, scene: Scene) -> None:
        """Everyone gets the same text, but for the holder of an extra card."""
        mats = zip(scene.players, scene.view.tribes, strict=True)
        holders = [player.id for player, mat in mats if mat.extra_card]
        others = [member for member in self.members if member not in holders]
        self._clients.send(others, "gameState", self.game_state())
        for holder in set(holders).intersection(self.members):
            self._clients.send([holder], "gameState", self.game_state(holder))

    def _tell_of_stand_in(self, leaver: Guest, was_host: bool) -> None:
        """The protocol knows no bots, so no field could say why an empty seat plays on."""
        message = f"{leaver.name} has left, and a bot plays their seat."
        if was_host:
            message += f" {self._state.people[0].name} is now the host."
        self.tell("notification", {"message": message})

    def _tell_phase(self, scene: Scene) -> None:
        view = scene.view
        self.tell("phaseChange", {"phase": shapes.PHASES[view.phase], "roundNumber": view.round})


def _new_id() -> str:
    """The protocol has no ids for commands, and never sends one twice."""
    return uuid4().hex
