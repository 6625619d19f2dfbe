package app.chatur.phone

import android.app.AlarmManager
import android.app.PendingIntent
import android.appwidget.AppWidgetManager
import android.appwidget.AppWidgetProvider
import android.content.ComponentName
import android.content.Context
import android.content.Intent
import android.net.Uri
import android.util.Log
import android.widget.RemoteViews
import app.chatur.core.MemoryGlance
import app.chatur.core.memoryGlance
import java.time.LocalDate
import java.time.ZoneId
import kotlin.concurrent.thread

private const val PENDING_FLAGS = PendingIntent.FLAG_IMMUTABLE or PendingIntent.FLAG_UPDATE_CURRENT

/** The memory streak, the personal best and today's position, read from the core without the web view. */
class MemoryWidget : AppWidgetProvider() {
    override fun onUpdate(context: Context, manager: AppWidgetManager, ids: IntArray) {
        val pending = goAsync()
        thread(name = "chatur-widget") {
            try {
                manager.updateAppWidget(ids, draw(context, read(context)))
                updateAtMidnight(context)
            } finally {
                pending.finish()
            }
        }
    }

    companion object {
        fun refresh(context: Context) {
            updateOfAll(context)?.let(context::sendBroadcast)
        }
    }
}

/** The broadcast that redraws every widget, if there is any. */
private fun updateOfAll(context: Context): Intent? {
    val provider = ComponentName(context, MemoryWidget::class.java)
    // A device with no home-screen widgets has no manager.
    val ids = AppWidgetManager.getInstance(context)?.getAppWidgetIds(provider)
    if (ids == null || ids.isEmpty()) return null
    return Intent(AppWidgetManager.ACTION_APPWIDGET_UPDATE)
        .setComponent(provider)
        .putExtra(AppWidgetManager.EXTRA_APPWIDGET_IDS, ids)
}

/** A new day brings a new position. This alarm is inexact and wakes nothing, so it needs no permission. */
private fun updateAtMidnight(context: Context) {
    val update = PendingIntent.getBroadcast(context, 0, updateOfAll(context) ?: return, PENDING_FLAGS)
    val midnight = LocalDate.now().plusDays(1).atStartOfDay(ZoneId.systemDefault()).toInstant()
    context.getSystemService(AlarmManager::class.java)?.set(AlarmManager.RTC, midnight.toEpochMilli(), update)
}

/** `dataDir` is what Tauri's `app_data_dir()` gives the shell. */
private fun read(context: Context): MemoryGlance? = try {
    memoryGlance(context.dataDir.absolutePath)
} catch (error: Throwable) {
    // The widget shares the app's process, so not even a failure to link may escape and end a game.
    Log.w("Chatur", "The widget could not read the player's data", error)
    null
}

private fun draw(context: Context, glance: MemoryGlance?): RemoteViews {
    val views = RemoteViews(context.packageName, R.layout.chatur_widget)
    val open = Intent(Intent.ACTION_VIEW, Uri.parse("chatur://memory")).setPackage(context.packageName)
    views.setOnClickPendingIntent(android.R.id.background, PendingIntent.getActivity(context, 0, open, PENDING_FLAGS))
    val lines = listOf(R.id.chatur_streak, R.id.chatur_best, R.id.chatur_daily)
    val texts = glance?.let { describe(context, it) }
        ?: listOf(context.getString(R.string.chatur_widget_title), context.getString(R.string.chatur_open), "")
    lines.zip(texts, views::setTextViewText)
    return views
}

private fun describe(context: Context, glance: MemoryGlance): List<String> = with(context.resources) {
    val days = glance.streak.toInt()
    listOf(
        getQuantityString(R.plurals.chatur_streak, days, days),
        glance.best?.let { getString(R.string.chatur_best, it.correct.toInt(), it.total.toInt()) }
            ?: getString(R.string.chatur_no_best),
        getString(if (glance.dailyDone) R.string.chatur_daily_done else R.string.chatur_daily_waiting),
    )
}
