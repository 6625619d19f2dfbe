package app.chatur.phone

import android.app.Activity
import android.graphics.Rect
import android.os.Build
import android.view.View
import android.view.Window
import android.view.WindowInsets
import android.view.WindowInsetsController

/**
 * Reports what the system's bars and the camera's notch cover, in CSS pixels, now and after each change.
 * The app draws under the bars, and most web views give CSS no word of them.
 */
internal fun followInsets(activity: Activity, report: (Map<String, Float>) -> Unit) {
    val content = activity.findViewById<View>(android.R.id.content)
    content.setOnApplyWindowInsetsListener { _, insets ->
        val covered = bars(insets)
        val keyboard = keyboardHeight(insets)
        // A window that draws under the bars is not shrunk for the keyboard, so the page is shrunk here.
        content.setPadding(0, 0, 0, keyboard)
        val bottom = if (keyboard > 0) 0 else covered.bottom
        val sides = mapOf("top" to covered.top, "right" to covered.right, "bottom" to bottom, "left" to covered.left)
        report(sides.mapValues { it.value / content.resources.displayMetrics.density })
        consumed(insets)
    }
    content.requestApplyInsets()
}

@Suppress("DEPRECATION")
private fun bars(insets: WindowInsets): Rect {
    if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.R) {
        val bars = insets.getInsets(WindowInsets.Type.systemBars() or WindowInsets.Type.displayCutout())
        return Rect(bars.left, bars.top, bars.right, bars.bottom)
    }
    // Android 9 and 10 count the notch in with these.
    return with(insets) {
        Rect(systemWindowInsetLeft, systemWindowInsetTop, systemWindowInsetRight, systemWindowInsetBottom)
    }
}

@Suppress("DEPRECATION")
private fun keyboardHeight(insets: WindowInsets): Int = when {
    Build.VERSION.SDK_INT >= Build.VERSION_CODES.R -> insets.getInsets(WindowInsets.Type.ime()).bottom
    insets.systemWindowInsetBottom > insets.stableInsetBottom -> insets.systemWindowInsetBottom
    else -> 0
}

/** Keeps a newer web view from making room for the keyboard a second time. */
@Suppress("DEPRECATION")
private fun consumed(insets: WindowInsets): WindowInsets =
    if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.R) WindowInsets.CONSUMED else insets.consumeSystemWindowInsets()

/** Keeps the clock and the buttons legible when the app's theme is not the system's. */
@Suppress("DEPRECATION")
internal fun tintSystemBars(window: Window, dark: Boolean) {
    // Before Android 10 the navigation bar is not see-through, so its buttons stay as they are.
    val seeThrough = Build.VERSION.SDK_INT >= Build.VERSION_CODES.Q
    val flags = View.SYSTEM_UI_FLAG_LIGHT_STATUS_BAR or if (seeThrough) View.SYSTEM_UI_FLAG_LIGHT_NAVIGATION_BAR else 0
    // AndroidX sets these older flags on every version, and they would overrule the newer call.
    with(window.decorView) {
        systemUiVisibility = if (dark) systemUiVisibility and flags.inv() else systemUiVisibility or flags
    }
    if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.R) {
        val light = WindowInsetsController.APPEARANCE_LIGHT_STATUS_BARS or
            WindowInsetsController.APPEARANCE_LIGHT_NAVIGATION_BARS
        window.insetsController?.setSystemBarsAppearance(if (dark) 0 else light, light)
    }
}
