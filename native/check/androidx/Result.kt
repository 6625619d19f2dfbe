package androidx.activity.result

import android.content.Intent

class ActivityResult(val resultCode: Int, val data: Intent?)

class IntentSenderRequest

interface ActivityResultLauncher<Input> {
    fun launch(input: Input)
}
