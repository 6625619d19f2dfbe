<?xml version="1.0" encoding="utf-8"?>
<!-- Model-made translation. -->
<resources>
    <string name="chatur_widget_title">Pagsasanay sa memorya</string>
    <string name="chatur_widget_description">Ang iyong streak, rekord at posisyon ngayong araw</string>
    <string name="chatur_best">Rekord: %1$d sa %2$d piyesa</string>
    <string name="chatur_no_best">Wala pang rekord</string>
    <string name="chatur_daily_done">Tapos na ang posisyon ngayong araw</string>
    <string name="chatur_daily_waiting">Naghihintay ang posisyon ngayong araw</string>
    <string name="chatur_open">I-tap para buksan ang Chatur</string>
    <string name="chatur_outdated">Masyadong luma ang web view ng teleponong ito (bersyon %1$d). Kailangan ng Chatur ang bersyon %2$d o mas bago. I-update ang Android System WebView o Chrome, at buksan muli ang Chatur.</string>
    <string name="chatur_update">I-update</string>
    <plurals name="chatur_streak">
        <item quantity="one">%d araw na streak</item>
        <item quantity="other">%d na araw na streak</item>
    </plurals>
</resources>
