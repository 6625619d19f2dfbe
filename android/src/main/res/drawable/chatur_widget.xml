<?xml version="1.0" encoding="utf-8"?>
<shape xmlns:android="http://schemas.android.com/apk/res/android">
    <solid android:color="@color/chatur_page" />
    <corners android:radius="16dp" />
</shape>
