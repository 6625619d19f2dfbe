import Foundation

/// A widget can read only its app group's folder. If the app has been given that group, this moves the
/// player's data there, once, and points the core at it. It must run before the core's first command.
func shareDataWithWidget() -> Bool {
  let files = FileManager.default
  guard let identifier = Bundle.main.bundleIdentifier,
    let group = files.containerURL(forSecurityApplicationGroupIdentifier: "group.\(identifier)"),
    let support = files.urls(for: .applicationSupportDirectory, in: .userDomainMask).first
  else { return false }

  let own = support.appendingPathComponent(identifier)
  let shared = group.appendingPathComponent("Data")
  if files.fileExists(atPath: own.path) && !files.fileExists(atPath: shared.path) {
    // A rename moves all of it or none. If it fails, the app goes on with its own folder.
    guard rename(own.path, shared.path) == 0 else { return false }
  }
  return setenv("CHATUR_DATA", shared.path, 1) == 0
}
