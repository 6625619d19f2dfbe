//! Why a room server could not start. No message carries this, but an app without a server must name it too.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::RefusalReason;

/// A key for one sentence and the facts that fill it. A `detail` is the system's own text.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS, thiserror::Error)]
#[serde(tag = "key", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[ts(rename = "RoomsHostingReason")]
#[non_exhaustive]
pub enum HostingReason {
    #[error("cannot listen on {address}: {detail}")]
    HostCannotListen { address: String, detail: String },
    #[error("another room server is using {path}")]
    HostDataInUse { path: String },
    #[error("cannot use {path}: {detail}")]
    HostDataUnusable { path: String, detail: String },
    #[error("cannot use {path}: it was written by a newer version of Chatur")]
    HostDataTooNew { path: String },
    #[error("cannot use {path}: {cause}")]
    HostCannotResume { path: String, cause: Box<RefusalReason> },
}
