package androidx.appcompat.app

import android.app.Activity
import androidx.activity.OnBackPressedDispatcher
import androidx.activity.result.ActivityResultLauncher
import androidx.activity.result.contract.ActivityResultContract

abstract class AppCompatActivity : Activity() {
    abstract val onBackPressedDispatcher: OnBackPressedDispatcher

    abstract fun <Input, Output> registerForActivityResult(
        contract: ActivityResultContract<Input, Output>,
        callback: (Output) -> Unit,
    ): ActivityResultLauncher<Input>
}
