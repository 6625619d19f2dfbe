//! Which certificates a `wss://` server may have.

use std::env;
use std::sync::Arc;

use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use rustls::{ClientConfig, RootCertStore};
use tokio_tungstenite::Connector;

/// The public authorities, and any in the file that OpenSSL's usual variable names, such as a club's own.
pub(super) fn connector() -> Connector {
    let mut roots = RootCertStore { roots: webpki_roots::TLS_SERVER_ROOTS.to_vec() };
    match env::var_os("SSL_CERT_FILE").map(CertificateDer::pem_file_iter) {
        Some(Ok(certificates)) => {
            roots.add_parsable_certificates(certificates.map_while(Result::ok));
        }
        Some(Err(error)) => tracing::warn!(%error, "SSL_CERT_FILE cannot be read"),
        None => {}
    }
    #[allow(deprecated, reason = "ring lacks post-quantum key exchange, but builds for phones without CMake")]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let builder = ClientConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()
        .expect("ring has cipher suites for both versions");
    Connector::Rustls(Arc::new(builder.with_root_certificates(roots).with_no_client_auth()))
}
