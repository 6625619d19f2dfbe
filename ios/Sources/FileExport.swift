import UIKit

/// The system's picker of a place for a file. It makes the copy itself, so the file must be whole by now.
@available(iOS 14.0, *)
final class FileExport: NSObject, UIDocumentPickerDelegate {
  /// A picker does not keep its delegate alive.
  private static var current: FileExport?

  private let done: (Bool) -> Void

  private init(done: @escaping (Bool) -> Void) {
    self.done = done
    super.init()
  }

  /// `done` learns whether the player went through with it.
  static func present(_ file: URL, from presenter: UIViewController, done: @escaping (Bool) -> Void) {
    let export = FileExport(done: done)
    current = export
    let picker = UIDocumentPickerViewController(forExporting: [file], asCopy: true)
    picker.delegate = export
    // It cannot then be swiped away, so it ends in one of the two calls below.
    picker.modalPresentationStyle = .fullScreen
    presenter.present(picker, animated: true, completion: nil)
  }

  func documentPicker(_ controller: UIDocumentPickerViewController, didPickDocumentsAt urls: [URL]) {
    finish(saved: true)
  }

  func documentPickerWasCancelled(_ controller: UIDocumentPickerViewController) {
    finish(saved: false)
  }

  private func finish(saved: Bool) {
    done(saved)
    FileExport.current = nil
  }
}
