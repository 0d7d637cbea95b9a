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
    let headers = [
        (header::ACCESS_CONTROL_ALLOW_ORIGIN, "*"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    (status, headers, Json(body))
}

fn failure(status: StatusCode) -> (StatusCode, Value) {
    (
        status,
        json!({ "Error": status.canonical_reason(), "StatusCode": status.as_u16() }),
    )
}

async fn serve(options: &Options) -> std::io::Result<()> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, options.port)).await?;
    println!("rand API at http://{}/rand", listener.local_addr()?);
    let routes = Router::new()
        .route("/rand", get(rand))
        .with_state(options.failure_rate);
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

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use axum::body::to_bytes;

    use super::*;

    async fn ask(query: &str, failure_rate: f64) -> (u16, Value) {
        let bounds = Query::try_from_uri(&format!("/rand?{query}").parse().unwrap());
        let response = rand(State(failure_rate), bounds).await.into_response();
        assert_eq!(response.headers()[header::ACCESS_CONTROL_ALLOW_ORIGIN], "*");
        let status = response.status().as_u16();
        let body = to_bytes(response.into_body(), usize::MAX).await.unwrap();
        (status, serde_json::from_slice(&body).unwrap())
    }

    #[tokio::test]
    async fn it_draws_both_ends_of_the_range() {
        fastrand::seed(1);
        let mut drawn = BTreeSet::new();
        for _ in 0..60 {
            drawn.insert(ask("min=7&max=8", 0.0).await.1["value"].as_i64());
        }
        assert_eq!(drawn, [Some(7), Some(8)].into());
    }

    #[tokio::test]
    async fn bad_parameters_and_failures_come_in_the_failure_format() {
        for query in ["", "min=1", "min=a&max=3", "min=4&max=3"] {
            let body = json!({ "Error": "Bad Request", "StatusCode": 400 });
            assert_eq!(ask(query, 0.0).await, (400, body));
        }
        let body = json!({ "Error": "Bad Gateway", "StatusCode": 502 });
        assert_eq!(ask("min=1&max=300", 1.0).await, (502, body));
    }
}
