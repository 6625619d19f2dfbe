<?xml version="1.0" encoding="utf-8"?>
<resources>
    <!-- As in ui/src/styles/tokens.css. -->
    <color name="chatur_page">#f5f0e7</color>
    <color name="chatur_ink">#2a231d</color>
    <color name="chatur_accent">#1b6a5e</color>

    <style name="ChaturWidgetLine">
        <item name="android:layout_width">match_parent</item>
        <item name="android:layout_height">wrap_content</item>
        <item name="android:ellipsize">end</item>
        <item name="android:maxLines">2</item>
        <item name="android:textColor">@color/chatur_ink</item>
        <item name="android:textSize">14sp</item>
    </style>
</resources>
