package androidx.activity.result.contract

import android.content.Intent
import androidx.activity.result.ActivityResult
import androidx.activity.result.IntentSenderRequest

interface ActivityResultContract<Input, Output>

class ActivityResultContracts {
    class StartActivityForResult : ActivityResultContract<Intent, ActivityResult>
    class StartIntentSenderForResult : ActivityResultContract<IntentSenderRequest, ActivityResult>
    class RequestMultiplePermissions : ActivityResultContract<Array<String>, Map<String, Boolean>>
}
