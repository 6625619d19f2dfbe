package app.chatur.phone

import android.content.ContentResolver
import android.content.Intent
import android.net.Uri
import android.provider.DocumentsContract
import android.webkit.MimeTypeMap
import java.io.File
import java.io.IOException
import java.io.OutputStream

/** Asks the player where a copy of the file should go. */
internal fun createDocument(file: File): Intent {
    // With a type that does not fit the name, Android adds an extension of its own.
    val type = MimeTypeMap.getSingleton().getMimeTypeFromExtension(file.extension) ?: "application/octet-stream"
    return Intent(Intent.ACTION_CREATE_DOCUMENT)
        .addCategory(Intent.CATEGORY_OPENABLE)
        .setType(type)
        .putExtra(Intent.EXTRA_TITLE, file.name)
}

internal fun ContentResolver.copyToDocument(file: File, document: Uri) {
    file.inputStream().use { source ->
        val target = overwrite(document) ?: throw IOException("the chosen place cannot be written to")
        try {
            target.use { source.copyTo(it) }
        } catch (error: IOException) {
            // Half a backup must not be mistaken for a whole one.
            runCatching { DocumentsContract.deleteDocument(this, document) }
            throw error
        }
    }
}

internal fun ContentResolver.copyFromDocument(document: Uri, file: File) {
    val source = openInputStream(document) ?: throw IOException("the other app did not give the file")
    source.use { file.outputStream().use { target -> source.copyTo(target) } }
}

/** Plain "w" may leave the end of a longer file in place, but some providers know no other mode. */
private fun ContentResolver.overwrite(document: Uri): OutputStream? =
    runCatching { openOutputStream(document, "wt") }.getOrNull() ?: openOutputStream(document, "w")
