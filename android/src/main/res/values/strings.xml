<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="chatur_widget_title">Memory trainer</string>
    <string name="chatur_widget_description">Your streak, your best and today’s position</string>
    <string name="chatur_best">Best: %1$d of %2$d pieces</string>
    <string name="chatur_no_best">No personal best yet</string>
    <string name="chatur_daily_done">Today’s position is done</string>
    <string name="chatur_daily_waiting">Today’s position is waiting</string>
    <string name="chatur_open">Tap to open Chatur</string>
    <string name="chatur_outdated">This phone’s web view (version %1$d) is too old for Chatur, which needs version %2$d or later. Update Android System WebView or Chrome, then open Chatur again.</string>
    <string name="chatur_update">Update</string>
    <plurals name="chatur_streak">
        <item quantity="one">%d-day streak</item>
        <item quantity="other">%d-day streak</item>
    </plurals>
</resources>
