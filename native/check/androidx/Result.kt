package androidx.activity.result

class ActivityResult

class IntentSenderRequest

interface ActivityResultLauncher<Input> {
    fun launch(input: Input)
}
