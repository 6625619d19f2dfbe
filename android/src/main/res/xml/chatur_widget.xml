<?xml version="1.0" encoding="utf-8"?>
<!-- It is redrawn at midnight and when the app is left. The six hours catch a change of zone or language. -->
<appwidget-provider xmlns:android="http://schemas.android.com/apk/res/android"
    android:description="@string/chatur_widget_description"
    android:initialLayout="@layout/chatur_widget"
    android:minWidth="180dp"
    android:minHeight="110dp"
    android:previewLayout="@layout/chatur_widget"
    android:resizeMode="horizontal|vertical"
    android:updatePeriodMillis="21600000"
    android:widgetCategory="home_screen" />
