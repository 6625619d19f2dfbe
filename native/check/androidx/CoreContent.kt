package androidx.core.content

import android.content.SharedPreferences

external fun SharedPreferences.edit(action: SharedPreferences.Editor.() -> Unit)
