// Plays through the generated bindings and the real core. Its one argument is an empty folder.

import app.chatur.core.Core
import app.chatur.core.CoreException
import app.chatur.core.Listener
import app.chatur.core.MemoryBest
import app.chatur.core.MemoryGlance
import app.chatur.core.memoryGlance
import com.fasterxml.jackson.databind.JsonNode
import com.fasterxml.jackson.databind.ObjectMapper
import java.io.File
import java.util.concurrent.LinkedBlockingQueue
import java.util.concurrent.TimeUnit

private val json = ObjectMapper()

private fun Core.ask(command: String, vararg arguments: Pair<String, Any?>): JsonNode =
    json.readTree(call(command, json.writeValueAsString(mapOf(*arguments))))

private fun expect(what: String, actual: Any?, wanted: Any?) {
    check(actual == wanted) { "$what: $actual, not $wanted" }
    println("$what: $actual")
}

private fun JsonNode.moves(): List<String> = findPath("history").findValuesAsText("san")

private fun playMove(core: Core) {
    val events = LinkedBlockingQueue<String>()
    val listener = object : Listener {
        override fun onEvent(json: String) = events.put(json)
    }
    core.subscribe(listener).use {
        val id = core.ask("play.new", "variant" to "chess", "twoPeople" to false, "level" to 1, "side" to "white")
        val revision = core.ask("play.open", "id" to id)["revision"]
        fun move(uci: String) = core.ask("play.move", "id" to id, "revision" to revision, "uci" to uci)

        val refusal = runCatching { move("e2e5") }.exceptionOrNull() as? CoreException.Refused
        expect("An illegal move", refusal?.code, "illegal")
        expect("A legal move", move("e2e4").moves(), listOf("e4"))
        val reply = generateSequence { events.poll(60, TimeUnit.SECONDS) }
            .map { json.readTree(it).moves() }
            .firstOrNull { it.size > 1 }
        expect("Moves once the computer has replied", reply?.size, 2)
    }
}

private fun pieces(board: String): Map<String, Map<String, Any>> {
    val roles = mapOf('k' to "king", 'q' to "queen", 'r' to "rook", 'b' to "bishop", 'n' to "knight", 'p' to "pawn")
    val squares = board.substringBefore(' ').replace("/", "").replace(Regex("\\d")) { ".".repeat(it.value.toInt()) }
    return squares.withIndex().filter { it.value != '.' }.associate { (index, letter) ->
        val side = if (letter.isUpperCase()) "white" else "black"
        val piece = mapOf("side" to side, "role" to roles.getValue(letter.lowercaseChar()), "promoted" to false)
        "${'a' + index % 8}${8 - index / 8}" to piece
    }
}

private fun playRound(core: Core, folder: String) {
    val (level, setting) = core.ask("memory.rules")["levels"].first().toList()
    val uid = "uid" to core.ask("memory.start", "source" to "dealt", "variant" to "chess", "setting" to setting)["uid"]
    val target = pieces(core.ask("memory.shown", uid)["board"].asText())
    core.ask("memory.hide", uid)
    for ((square, piece) in target) core.ask("memory.place", uid, "square" to square, "piece" to piece)
    val round = core.ask("memory.submit", uid)

    val ranked = core.ask("memory.leaderboard", "level" to level)["rounds"]
    expect("The leaderboard's rounds", ranked.map { it["id"] }, listOf(round))
    expect("Correct pieces in the first", ranked[0]["correct"].asInt(), setting["pieces"].asInt())
    val all = target.size.toUInt()
    expect("The widget, beside the open app", memoryGlance(folder).best, MemoryBest(all, all))
}

fun main(arguments: Array<String>) {
    val folder = File(arguments.single(), "ข้อมูล").path
    expect("The widget before any game", memoryGlance(folder), MemoryGlance(0u, null, false))
    check(!File(folder).exists()) { "The widget made the data folder" }
    Core(folder).use { core ->
        playMove(core)
        playRound(core, folder)
    }
}
