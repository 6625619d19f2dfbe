package androidx.activity

abstract class OnBackPressedCallback(var isEnabled: Boolean) {
    abstract fun handleOnBackPressed()
}

interface OnBackPressedDispatcher {
    fun addCallback(owner: Any, callback: OnBackPressedCallback)
}
