# JNA finds these classes and their members by name.
-keep class com.sun.jna.** { *; }
-keep class app.chatur.core.** { *; }
-dontwarn java.awt.**
-dontwarn java.lang.ref.Cleaner*
