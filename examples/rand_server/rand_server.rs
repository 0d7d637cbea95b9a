//! A local rand API with the public endpoint's contract: `GET /rand?min=1&max=300`.

use std::net::Ipv4Addr;
use std::process::ExitCode;

use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::get;
use axum::{Json, Router};
use clap::Parser;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::net::TcpListener;

/// Serves random numbers on the loopback address.
#[derive(Parser)]
struct Options {
    #[arg(long, default_value_t = 8081)]
    port: u16,
    /// The share of valid requests that get a 502, from 0 to 1
    #[arg(long, default_value_t = 0.1, value_parser = parse_rate)]
    failure_rate: f64,
}

fn parse_rate(text: &str) -> Result<f64, &'static str> {
    let rate = text.parse().ok().filter(|rate| (0.0..=1.0).contains(rate));
    rate.ok_or("expected a number from 0 to 1")
}

#[derive(Deserialize)]
struct Bounds {
    min: i64,
    max: i64,
}

async fn rand(
    State(failure_rate): State<f64>,
    bounds: Result<Query<Bounds>, QueryRejection>,
) -> impl IntoResponse {
    let (status, body) = match bounds {
        Ok(Query(Bounds { min, max })) if min <= max => {
            if fastrand::f64() < failure_rate {
                failure(StatusCode::BAD_GATEWAY)
            } else {
                (StatusCode::OK, json!({ "value": fastrand::i64(min..=max) }))
            }
        }
        _ => failure(StatusCode::BAD_REQUEST),
    };
    let headers = [(header::ACCESS_CONTROL_ALLOW_ORIGIN, "*"), (header::CACHE_CONTROL, "no-store")];
    (status, headers, Json(body))
}

fn failure(status: StatusCode) -> (StatusCode, Value) {
    (status, json!({ "Error": status.canonical_reason(), "StatusCode": status.as_u16() }))
}

async fn serve(options: &Options) -> std::io::Result<()> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, options.port)).await?;
    println!("rand API at http://{}/rand", listener.local_addr()?);
    let routes = Router::new().route("/rand", get(rand)).with_state(options.failure_rate);
    axum::serve(listener, routes).await
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let options = Options::parse();
    match serve(&options).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("Cannot serve on port {}: {error}", options.port);
            ExitCode::FAILURE
        }
    }
}
