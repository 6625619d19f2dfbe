<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android">
    <!-- Asked for only when the player scans a room's QR code. -->
    <uses-permission android:name="android.permission.CAMERA" />
    <uses-feature android:name="android.hardware.camera" android:required="false" />
    <uses-feature android:name="android.hardware.camera.autofocus" android:required="false" />

    <application>
        <receiver
            android:name="app.chatur.phone.MemoryWidget"
            android:exported="false"
            android:label="@string/chatur_widget_title">
            <intent-filter>
                <action android:name="android.appwidget.action.APPWIDGET_UPDATE" />
            </intent-filter>
            <meta-data android:name="android.appwidget.provider" android:resource="@xml/chatur_widget" />
        </receiver>
        <provider
            android:name="app.chatur.phone.PictureProvider"
            android:authorities="${applicationId}.pictures"
            android:exported="false"
            android:grantUriPermissions="true">
            <meta-data android:name="android.support.FILE_PROVIDER_PATHS" android:resource="@xml/chatur_pictures" />
        </provider>
    </application>
</manifest>
