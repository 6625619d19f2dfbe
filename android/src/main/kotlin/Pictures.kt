package app.chatur.phone

import android.content.ClipData
import android.content.Context
import android.content.Intent
import androidx.core.content.FileProvider
import java.io.File

/** A class of its own, as a manifest may name each provider once, and Tauri's names `FileProvider`. */
class PictureProvider : FileProvider()

/** Lets the app that the player picks read this one picture. */
internal fun sendPicture(context: Context, png: ByteArray): Intent {
    val folder = File(context.cacheDir, "pictures")
    folder.deleteRecursively()
    folder.mkdirs()
    // A new name each time, as other apps keep their previews by it.
    val file = File(folder, "chatur-${System.currentTimeMillis()}.png").apply { writeBytes(png) }
    val uri = FileProvider.getUriForFile(context, "${context.packageName}.pictures", file)
    return Intent(Intent.ACTION_SEND)
        .setType("image/png")
        .putExtra(Intent.EXTRA_STREAM, uri)
        .addFlags(Intent.FLAG_GRANT_READ_URI_PERMISSION)
        .apply { clipData = ClipData.newRawUri(null, uri) }
}
