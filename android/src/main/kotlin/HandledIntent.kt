package app.chatur.phone

import android.app.Activity
import android.content.Intent
import android.os.Bundle

/**
 * When Android brings an ended app back, it repeats the intent that first started it, and Tauri would open that
 * link or file again. `MainActivity` calls this before Tauri looks. A new link comes apart, by `onNewIntent`.
 */
fun forgetHandledIntent(activity: Activity, savedState: Bundle?) {
    val isFromRecents = (activity.intent.flags and Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) != 0
    if (savedState != null || isFromRecents) {
        activity.intent = Intent(Intent.ACTION_MAIN).setComponent(activity.componentName)
    }
}
