<?xml version="1.0" encoding="utf-8"?>
<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android"
    android:id="@android:id/background"
    android:layout_width="match_parent"
    android:layout_height="match_parent"
    android:background="@drawable/chatur_widget"
    android:gravity="center_vertical"
    android:orientation="vertical"
    android:padding="14dp">

    <TextView
        android:id="@+id/chatur_streak"
        style="@style/ChaturWidgetLine"
        android:text="@string/chatur_widget_title"
        android:textColor="@color/chatur_accent"
        android:textSize="20sp"
        android:textStyle="bold" />

    <TextView
        android:id="@+id/chatur_best"
        style="@style/ChaturWidgetLine"
        android:text="@string/chatur_no_best" />

    <TextView
        android:id="@+id/chatur_daily"
        style="@style/ChaturWidgetLine"
        android:text="@string/chatur_daily_waiting" />
</LinearLayout>
