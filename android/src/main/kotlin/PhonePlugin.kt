package app.chatur.phone

import android.app.Activity
import android.content.Intent
import android.graphics.Rect
import android.net.Uri
import android.os.Build
import android.util.Base64
import android.view.View
import android.view.WindowManager
import android.webkit.WebView
import androidx.activity.result.ActivityResult
import androidx.appcompat.app.AppCompatActivity
import app.tauri.annotation.ActivityCallback
import app.tauri.annotation.Command
import app.tauri.annotation.InvokeArg
import app.tauri.annotation.TauriPlugin
import app.tauri.plugin.Channel
import app.tauri.plugin.Invoke
import app.tauri.plugin.Plugin
import java.io.File
import kotlin.concurrent.thread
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

@InvokeArg
class PictureArgs {
    lateinit var base64: String
}

@InvokeArg
class SaveArgs {
    lateinit var path: String
}

@InvokeArg
class OpenedArgs {
    lateinit var uri: String
    lateinit var path: String
}

/** The Android half of the commands in `ui/src/core/native.ts` and `native/plugin/src/files.rs`. */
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

    /** Before Android 13 the only way is one that forbids screenshots too. */
    @Command
    fun hideFromSwitcher(invoke: Invoke) = handle<ScreenArgs>(invoke) {
        val secure = WindowManager.LayoutParams.FLAG_SECURE
        if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.TIRAMISU) activity.setRecentsScreenshotEnabled(!it.on)
        else activity.window.setFlags(if (it.on) secure else 0, secure)
    }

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

    @Command
    fun sharePicture(invoke: Invoke) = inBackground(invoke) {
        val png = Base64.decode(invoke.parseArgs(PictureArgs::class.java).base64, Base64.DEFAULT)
        activity.startActivity(Intent.createChooser(sendPicture(activity, png), null))
        invoke.resolve()
    }

    @Command
    fun saveFile(invoke: Invoke) = startActivityForResult(invoke, createDocument(fileToSave(invoke)), "placeChosen")

    @ActivityCallback
    fun placeChosen(invoke: Invoke, result: ActivityResult) = inBackground(invoke) {
        val document = if (result.resultCode == Activity.RESULT_OK) result.data?.data else null
        if (document != null) activity.contentResolver.copyToDocument(fileToSave(invoke), document)
        invoke.resolveObject(document != null)
    }

    @Command
    fun copyOpened(invoke: Invoke) = inBackground(invoke) {
        val args = invoke.parseArgs(OpenedArgs::class.java)
        activity.contentResolver.copyFromDocument(Uri.parse(args.uri), File(args.path))
        invoke.resolve()
    }

    private fun fileToSave(invoke: Invoke) = File(invoke.parseArgs(SaveArgs::class.java).path)

    /** A document may be large, or on a server. */
    private fun inBackground(invoke: Invoke, work: () -> Unit) {
        thread(name = "chatur-document") {
            try {
                work()
            } catch (error: Exception) {
                invoke.reject(error.message ?: error.toString())
            }
        }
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
