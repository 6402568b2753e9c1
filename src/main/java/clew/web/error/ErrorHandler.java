package clew.web.error;

import clew.Refusal;
import clew.format.legend.UnclearLegend;
import clew.run.Busy;
import clew.run.store.KeptStore;
import clew.run.store.NotKept;
import clew.web.practice.PlainOnly;
import jakarta.servlet.RequestDispatcher;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.net.URI;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import org.springframework.boot.webmvc.error.ErrorController;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ProblemDetail;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.servlet.ModelAndView;

/** Explains whatever went wrong, never with a stack trace: as RFC 9457 problem details under /api, else as a page. */
@Controller
@ControllerAdvice
class ErrorHandler implements ErrorController {
    @ExceptionHandler
    Object refused(Refusal refusal, HttpServletRequest request) {
        return answer(HttpStatus.BAD_REQUEST, String.valueOf(refusal.getMessage()), request.getRequestURI(), request);
    }

    @ExceptionHandler
    Object unclear(UnclearLegend question, HttpServletRequest request) {
        if (!isApi(request.getRequestURI(), request)) {
            return refused(question, request);
        }
        ProblemDetail detail = ProblemDetail.forStatusAndDetail(HttpStatus.BAD_REQUEST, question.forPrograms());
        detail.setProperty("legend", question.legend().entries());
        return problem(detail, request.getRequestURI());
    }

    @ExceptionHandler
    Object plainOnly(PlainOnly refusal, HttpServletRequest request) {
        return isApi(request.getRequestURI(), request)
                ? refused(refusal, request)
                : new ModelAndView("practice/plain-only", Map.of("refusal", refusal), HttpStatus.BAD_REQUEST);
    }

    @ExceptionHandler
    Object busy(Busy busy, HttpServletRequest request, HttpServletResponse response) {
        return busy(busy, request.getRequestURI(), request, response);
    }

    private static Object busy(Busy busy, String path, HttpServletRequest request, HttpServletResponse response) {
        // A whole class may be waiting, and should not all come back at once.
        String seconds = Integer.toString(ThreadLocalRandom.current().nextInt(2, 5));
        String problem = String.valueOf(busy.getMessage());
        response.setHeader(HttpHeaders.RETRY_AFTER, seconds);
        if (isApi(path, request)) {
            return answer(HttpStatus.SERVICE_UNAVAILABLE, problem, path, request);
        }
        // Tomcat asks for an error page by GET, whatever the request was.
        String method = Objects.toString(request.getAttribute(RequestDispatcher.ERROR_METHOD), request.getMethod());
        boolean retries = method.equals("GET");
        if (retries) {
            response.setHeader("Refresh", seconds);
        }
        return new ModelAndView("busy", Map.of("problem", problem, "retries", retries), HttpStatus.SERVICE_UNAVAILABLE);
    }

    @ExceptionHandler
    Object gone(NotKept gone, HttpServletRequest request) {
        return isApi(request.getRequestURI(), request)
                ? refused(gone, request)
                : new ModelAndView(
                        gone.kind() == KeptStore.Kind.RECORDING ? "recording/gone" : "open/gone",
                        Map.of("problem", String.valueOf(gone.getMessage())),
                        HttpStatus.GONE);
    }

    @RequestMapping("/error")
    Object failed(HttpServletRequest request, HttpServletResponse response) {
        Object code = request.getAttribute(RequestDispatcher.ERROR_STATUS_CODE);
        HttpStatus status = code instanceof Integer number ? HttpStatus.valueOf(number) : HttpStatus.NOT_FOUND;
        String problem = switch (status) {
            case NOT_FOUND -> "There is nothing at this address.";
            case METHOD_NOT_ALLOWED -> "This address does not take that method.";
            case INTERNAL_SERVER_ERROR -> "Clew made a mistake. The server's log has the details.";
            default -> "The request could not be served: " + status.getReasonPhrase() + ".";
        };
        String path =
                Objects.toString(request.getAttribute(RequestDispatcher.ERROR_REQUEST_URI), request.getRequestURI());
        return status == HttpStatus.SERVICE_UNAVAILABLE
                ? busy(new Busy(), path, request, response)
                : answer(status, problem, path, request);
    }

    private static boolean isApi(String path, HttpServletRequest request) {
        return path.startsWith(request.getContextPath() + "/api/");
    }

    private static Object answer(HttpStatus status, String problem, String path, HttpServletRequest request) {
        if (!isApi(path, request)) {
            return new ModelAndView("error", Map.of("status", status.value(), "problem", problem), status);
        }
        return problem(ProblemDetail.forStatusAndDetail(status, problem), path);
    }

    private static ResponseEntity<ProblemDetail> problem(ProblemDetail detail, String path) {
        detail.setInstance(URI.create(path));
        return ResponseEntity.status(detail.getStatus())
                .contentType(MediaType.APPLICATION_PROBLEM_JSON)
                .body(detail);
    }
}
