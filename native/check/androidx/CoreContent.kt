package androidx.core.content

import android.content.Context
import android.content.SharedPreferences
import android.net.Uri
import java.io.File

external fun SharedPreferences.edit(action: SharedPreferences.Editor.() -> Unit)

open class FileProvider {
    companion object {
        external fun getUriForFile(context: Context, authority: String, file: File): Uri
    }
}
