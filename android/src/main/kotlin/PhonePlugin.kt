package app.chatur.phone

import android.app.Activity
import android.content.Intent
import android.graphics.Rect
import android.os.Build
import android.view.View
import android.webkit.WebView
import androidx.appcompat.app.AppCompatActivity
import app.tauri.annotation.Command
import app.tauri.annotation.InvokeArg
import app.tauri.annotation.TauriPlugin
import app.tauri.plugin.Channel
import app.tauri.plugin.Invoke
import app.tauri.plugin.Plugin
import kotlin.math.roundToInt

@InvokeArg
class ScreenArgs {
    var on = false
}

/** A part of the page, in CSS pixels. */
@InvokeArg
class Area {
    var left = 0.0
    var top = 0.0
    var right = 0.0
    var bottom = 0.0
}

@InvokeArg
class GestureArgs {
    var areas: Array<Area> = emptyArray()
}

@InvokeArg
class InsetArgs {
    lateinit var channel: Channel
}

@InvokeArg
class ThemeArgs {
    var dark = false
}

@InvokeArg
class ShareArgs {
    lateinit var text: String
}

/** The Android half of the commands in `ui/src/core/native.ts`. */
@TauriPlugin
class PhonePlugin(private val activity: Activity) : Plugin(activity) {
    private var webView: WebView? = null

    override fun load(webView: WebView) {
        // Tauri may call this twice for one web view.
        if (this.webView === webView) return
        this.webView = webView
        activity.runOnUiThread {
            webView.overScrollMode = View.OVER_SCROLL_NEVER
            warnIfOutdated(activity, webView)
        }
    }

    override fun onPause(activity: AppCompatActivity) = MemoryWidget.refresh(activity)

    @Command
    fun keepScreenOn(invoke: Invoke) = handle<ScreenArgs>(invoke) { webView?.keepScreenOn = it.on }

    /** Android grants at most 200 dp of each edge, and has had edge gestures since version 10. */
    @Command
    fun excludeFromGestures(invoke: Invoke) = handle<GestureArgs>(invoke) {
        if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.Q) {
            webView?.systemGestureExclusionRects = it.areas.map(::inDevicePixels)
        }
    }

    @Command
    fun watchInsets(invoke: Invoke) = handle<InsetArgs>(invoke) { followInsets(activity, it.channel::sendObject) }

    @Command
    fun setTheme(invoke: Invoke) = handle<ThemeArgs>(invoke) { tintSystemBars(activity.window, it.dark) }

    @Command
    fun shareText(invoke: Invoke) = handle<ShareArgs>(invoke) {
        val send = Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, it.text)
        activity.startActivity(Intent.createChooser(send, null))
    }

    private fun inDevicePixels(area: Area): Rect {
        fun scale(length: Double) = (length * activity.resources.displayMetrics.density).roundToInt()
        return Rect(scale(area.left), scale(area.top), scale(area.right), scale(area.bottom))
    }

    /** Runs a command on the UI thread, where an exception that escaped would end the app. */
    private inline fun <reified Args> handle(invoke: Invoke, crossinline work: (Args) -> Unit) {
        val args = invoke.parseArgs(Args::class.java)
        activity.runOnUiThread {
            try {
                work(args)
                invoke.resolve()
            } catch (error: RuntimeException) {
                invoke.reject(error.toString())
            }
        }
    }
}
