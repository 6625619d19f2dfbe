package app.chatur.phone

import android.app.Activity
import android.app.AlertDialog
import android.content.ActivityNotFoundException
import android.content.Intent
import android.net.Uri
import android.webkit.WebView

/** The oldest Chromium that the UI is built for: see `ui/vite.config.ts`. */
private const val OLDEST_CHROMIUM = 100

/** Says so natively, since such a web view may not run any of the page. */
internal fun warnIfOutdated(activity: Activity, webView: WebView) {
    // Some makers number their web view's package in their own way, but not its user agent.
    val version = Regex("Chrome/(\\d+)").find(webView.settings.userAgentString)?.groupValues?.get(1)?.toIntOrNull()
    if (version == null || version >= OLDEST_CHROMIUM) return
    AlertDialog.Builder(activity)
        .setMessage(activity.getString(R.string.chatur_outdated, version, OLDEST_CHROMIUM))
        .setPositiveButton(R.string.chatur_update) { _, _ -> openStore(activity) }
        .setNegativeButton(android.R.string.cancel, null)
        .show()
}

private fun openStore(activity: Activity) {
    val provider = WebView.getCurrentWebViewPackage()?.packageName ?: return
    try {
        activity.startActivity(Intent(Intent.ACTION_VIEW, Uri.parse("market://details?id=$provider")))
    } catch (_: ActivityNotFoundException) {
        // This phone has no store. The message has named what to update.
    }
}
