<?xml version="1.0" encoding="utf-8"?>
<!-- Model-made translation. -->
<resources>
    <string name="chatur_widget_title">ฝึกความจำ</string>
    <string name="chatur_widget_description">จำนวนวันต่อเนื่อง สถิติดีที่สุด และตำแหน่งประจำวัน</string>
    <string name="chatur_best">ดีที่สุด: %1$d จาก %2$d ตัว</string>
    <string name="chatur_no_best">ยังไม่มีสถิติ</string>
    <string name="chatur_daily_done">เล่นตำแหน่งประจำวันแล้ว</string>
    <string name="chatur_daily_waiting">ตำแหน่งประจำวันรออยู่</string>
    <string name="chatur_open">แตะเพื่อเปิด Chatur</string>
    <string name="chatur_outdated">WebView ของโทรศัพท์เครื่องนี้ (เวอร์ชัน %1$d) เก่าเกินไป Chatur ต้องใช้เวอร์ชัน %2$d ขึ้นไป โปรดอัปเดต Android System WebView หรือ Chrome แล้วเปิด Chatur อีกครั้ง</string>
    <string name="chatur_update">อัปเดต</string>
    <plurals name="chatur_streak">
        <item quantity="other">ต่อเนื่อง %d วัน</item>
    </plurals>
</resources>
