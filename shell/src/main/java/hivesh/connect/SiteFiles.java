package hivesh.connect;

import hivesh.config.Directories;
import hivesh.config.FileErrors;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** Finds and reads Hadoop-style XML files in the places where Beeline looks. */
final class SiteFiles {
    private final List<Path> folders = new ArrayList<>();

    SiteFiles(Map<String, String> environment, Directories directories) {
        folders.add(directories.home().resolve(".beeline"));
        Optional.ofNullable(environment.get("HIVE_CONF_DIR")).ifPresent(folder -> folders.add(Path.of(folder)));
        folders.add(Path.of("/etc/hive/conf"));
    }

    /** The properties of the first file of this name, in order. */
    Optional<Map<String, String>> read(String name) throws ConnectFailure {
        for (Path folder : folders) {
            if (Files.exists(folder.resolve(name))) {
                return Optional.of(parse(folder.resolve(name)));
            }
        }
        return Optional.empty();
    }

    private static Map<String, String> parse(Path file) throws ConnectFailure {
        try (InputStream in = Files.newInputStream(file)) {
            NodeList nodes = builder().parse(in).getElementsByTagName("property");
            Map<String, String> properties = new LinkedHashMap<>();
            for (int i = 0; i < nodes.getLength(); i++) {
                Element property = (Element) nodes.item(i);
                properties.put(child(property, "name"), child(property, "value"));
            }
            return properties;
        } catch (SAXParseException e) {
            throw new ConnectFailure(file + ":" + e.getLineNumber() + ": " + e.getMessage());
        } catch (IOException e) {
            throw new ConnectFailure("cannot read " + file + ": " + FileErrors.reason(e));
        } catch (SAXException | ParserConfigurationException e) {
            throw new ConnectFailure("cannot read " + file + ": " + e.getMessage());
        }
    }

    private static DocumentBuilder builder() throws ParserConfigurationException {
        DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
        // Secure processing refuses external entities and DTDs, and bounds the expansion of internal ones.
        factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
        factory.setAttribute(XMLConstants.ACCESS_EXTERNAL_DTD, "");
        DocumentBuilder builder = factory.newDocumentBuilder();
        builder.setErrorHandler(new DefaultHandler());
        return builder;
    }

    private static String child(Element property, String name) {
        NodeList children = property.getElementsByTagName(name);
        return children.getLength() == 0
                ? property.getAttribute(name)
                : children.item(0).getTextContent().strip();
    }
}
